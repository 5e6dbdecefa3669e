/** What the `cortexprime` system does to an actor: it rewrites a collection by deleting it and setting it again. */

export function installCortexPrime() {
  globalThis.standIn.rewrite = async (uuid, path, name, value) => {
    const actor = foundry.utils.fromUuidSync(uuid);
    await actor.update({ [`${path}.-=${name}`]: null });
    await actor.update({ [`${path}.${name}`]: value });
  };
}
