#!lua
-- Adds all but the history to a table that is being restored. Its keys expire unless it is swapped in.
local state, log, recent, undone, posted = unpack(KEYS)
local seconds, last_posted = ARGV[1], ARGV[2]
local next_group = groups_after(2)
plan_range('HSET', state, next_group())
plan_range('HSET', recent, next_group())
plan_range('SADD', undone, next_group())
if last_posted ~= '' then plan('SET', posted, last_posted) end
for _, key in ipairs(KEYS) do plan('EXPIRE', key, seconds) end
apply()
return 1
