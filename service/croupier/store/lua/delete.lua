#!lua flags=allow-oom
-- Deletes a table's keys, and notes that it was deleted and not lost. It must work in a full Redis, to make room.
local fate, seconds, channel = KEYS[1], ARGV[1], ARGV[2]
plan('UNLINK', unpack(KEYS, 2))
plan('SET', fate, 'deleted')
plan('EXPIRE', fate, seconds)
apply()
publish(channel, 'deleted')
return 1
