#!lua flags=allow-oom
-- Writes who is at a table under one process's lease, or removes that entry if it is empty. Returns all entries.
local presence = KEYS[1]
local lease, entry, channel = unpack(ARGV)

if entry == '' then plan('HDEL', presence, lease) else plan('HSET', presence, lease, entry) end
apply()
publish(channel, 'presence')
return redis.call('HGETALL', presence)
