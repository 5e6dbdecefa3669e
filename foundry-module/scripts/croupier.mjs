/** The entry file: wires the module to Foundry's hooks. */
