#!lua flags=allow-oom
-- Renews one process's lease, or gives it the spare id if its own has ended. Returns its id, then the others' ids.
-- Redis's clock is the only one used.
local leases = KEYS[1]
local process, lease, spare, seconds = unpack(ARGV)
local now = tonumber(redis.call('TIME')[1])

local alive, stored = {spare}, redis.call('HGETALL', leases)
for index = 1, #stored, 2 do
  local name = stored[index]
  local expires, id = string.match(stored[index + 1], '^(%d+) (.*)$')
  if not expires or tonumber(expires) < now then
    plan('HDEL', leases, name)
  elseif name ~= process then
    alive[#alive + 1] = id
  elseif id == lease then
    alive[1] = lease
  end
end
plan('HSET', leases, process, (now + seconds) .. ' ' .. alive[1])
apply()
return alive
