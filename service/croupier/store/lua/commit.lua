#!lua
-- Commits one action, or says why not. Redis rolls nothing back, so every check comes before the first write;
-- the first line makes a full Redis refuse the script before it starts.
local state, log, recent, undone = unpack(KEYS)
local expected, head, bytes, at, record, request, result, request_slot, channel = unpack(ARGV, 1, 9)

local current = redis.call('HGET', state, 'head')
if current == head then return 1 end -- This very commit, sent twice.
local remembered = request ~= '' and redis.call('HGET', recent, request)
if remembered then return remembered end
if current ~= expected then return 0 end

-- The remaining arguments are counted groups.
local next_group = 10
local function with_group(...)
  local first = next_group + 1
  next_group = first + tonumber(ARGV[next_group])
  local command = {...}
  for index = first, next_group - 1 do command[#command + 1] = ARGV[index] end
  return command
end
local write_state = with_group('HSET', state, 'head', head, 'bytes', bytes, 'at', at)
local remove_state = with_group('HDEL', state)
local write_recent = with_group('HSET', recent, request_slot, request)
local mark_undone = with_group('SADD', undone)
local trim = with_group()

local forgotten = redis.call('HGET', recent, request_slot)
if request ~= '' then
  write_recent[#write_recent + 1] = request
  write_recent[#write_recent + 1] = result
end

redis.call('RPUSH', log, record)
redis.call(unpack(write_state))
if #remove_state > 2 then redis.call(unpack(remove_state)) end
if forgotten and forgotten ~= '' then redis.call('HDEL', recent, forgotten) end
redis.call(unpack(write_recent))
if #mark_undone > 2 then redis.call(unpack(mark_undone)) end
if #trim > 0 then
  redis.call('LTRIM', log, -trim[1], -1)
  redis.call('LSET', log, 0, trim[2])
end
if channel ~= '' then redis.call('SPUBLISH', channel, head) end
return 1
