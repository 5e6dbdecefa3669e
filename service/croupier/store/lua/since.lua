#!lua flags=no-writes
-- The head, a remembered result, and each action after a seq with its delta. None if too many are missing.
local state, log, recent = unpack(KEYS)
local seq, ring, request = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]

local head, bytes = unpack(redis.call('HMGET', state, 'head', 'bytes'))
if not head then return {} end
local reply = {head, bytes, request ~= '' and redis.call('HGET', recent, request) or ''}
local missed = tonumber(string.match(head, '^%d+')) - seq
if missed > 0 and missed <= ring and missed < redis.call('LLEN', log) then
  for index, record in ipairs(redis.call('LRANGE', log, -missed, -1)) do
    reply[#reply + 1] = record
    reply[#reply + 1] = redis.call('HGET', recent, 'delta:' .. (seq + index) % ring) or ''
  end
end
return reply
