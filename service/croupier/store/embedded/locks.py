from croupier.store.locks import try_lock as try_lock
