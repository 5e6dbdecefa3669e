#!lua flags=allow-oom
-- Renews one process's entry, and returns all that have not expired. Redis's clock is the only one used.
local presence = KEYS[1]
local process, entry, seconds, channel, leave_out = unpack(ARGV)
local now = tonumber(redis.call('TIME')[1])

if entry == '' then
  redis.call('HDEL', presence, process)
elseif entry ~= 'read' then
  redis.call('HSET', presence, process, (now + seconds) .. ' ' .. entry)
  redis.call('EXPIRE', presence, 120)
end
if channel ~= '' then redis.call('SPUBLISH', channel, 'presence') end

local alive, stored = {}, redis.call('HGETALL', presence)
for index = 1, #stored, 2 do
  local expires, content = string.match(stored[index + 1], '^(%d+) (.*)$')
  if tonumber(expires) < now then
    redis.call('HDEL', presence, stored[index])
  elseif stored[index] ~= leave_out then
    alive[#alive + 1] = content
  end
end
return alive
