#!lua flags=no-writes
-- The oldest seq still kept, then the actions from one seq to another. The list is indexed from the head.
local state, log = unpack(KEYS)
local head = redis.call('HGET', state, 'head')
if not head then return {1, {}} end
local seq = tonumber(string.match(head, '^%d+'))
local oldest = seq - redis.call('LLEN', log) + 1
local first, last = math.max(tonumber(ARGV[1]), oldest), math.min(tonumber(ARGV[2]), seq)
if first > last then return {oldest, {}} end
return {oldest, redis.call('LRANGE', log, first - seq - 1, last - seq - 1)}
