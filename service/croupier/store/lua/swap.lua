#!lua flags=allow-oom
-- Puts staged tables in the place of the live ones: all of them, or none. Returns '' or why not.
-- Each table has 11 keys (5 live, the same 5 staged, and its fate) and 3 arguments.
local restore, channels = ARGV[1], {}
for number = 0, #KEYS / 11 - 1 do
  local first = number * 11
  local state, staged_state, staged_log = KEYS[first + 1], KEYS[first + 6], KEYS[first + 7]
  local records, access, channel = unpack(ARGV, number * 3 + 2, number * 3 + 4)
  local restored, current_access = unpack(redis.call('HMGET', state, 'restored', 'access'))
  if restored ~= restore then -- Otherwise this very swap was sent twice.
    if redis.call('EXISTS', staged_state) == 0 or redis.call('LLEN', staged_log) ~= tonumber(records) then
      return 'incomplete'
    end
    if access ~= 'any' and access ~= (current_access or '') then return 'access' end
    for index = first + 1, first + 5 do
      plan('UNLINK', KEYS[index])
      if redis.call('EXISTS', KEYS[index + 5]) == 1 then
        plan('RENAME', KEYS[index + 5], KEYS[index])
        plan('PERSIST', KEYS[index])
      end
    end
    plan('HSET', state, 'restored', restore)
    plan('UNLINK', KEYS[first + 11])
    channels[#channels + 1] = channel
  end
end
apply()
for _, channel in ipairs(channels) do publish(channel, 'restored') end
return ''
