#!lua
-- Makes a staged history a table, unless that has happened already.
local state, log, undone = unpack(KEYS)
if redis.call('EXISTS', state) == 1 then return 1 end
if redis.call('LLEN', log) ~= tonumber(ARGV[1]) then return 0 end
for index = 2, #ARGV, 2 do redis.call('HSET', state, ARGV[index], ARGV[index + 1]) end
redis.call('PERSIST', log)
redis.call('PERSIST', undone)
return 1
