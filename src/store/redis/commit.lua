-- ARGV[1] is a plan with a letter for each step, and the steps' values follow it. The checks come
-- before the writes, because a script that fails halfway is not rolled back.
local KEYS, ARGV, call, sub = KEYS, ARGV, redis.call, string.sub
local plan, place, key, at, held = ARGV[1], 1, KEYS[1], 2, {}

for index = 1, #plan do
  local step = sub(plan, index, index)
  if step == 'n' then -- Go on to the next key.
    place = place + 1
    key = KEYS[place]
  elseif step == 'c' then -- Check the id of its last commit, which is empty for an absent record.
    if call('GETRANGE', key, '1', '8') ~= ARGV[at] then
      return 0
    end
    at = at + 1
  elseif step == 'h' then -- Check its version, its last commit and its checksum, and hold its bytes.
    local bytes = call('GETRANGE', key, '0', '-1')
    if sub(bytes, 1, 9) .. sub(bytes, -4) ~= ARGV[at] then
      return 0
    end
    held[key], at = bytes, at + 1
  elseif step == 'j' then -- Join the pieces of a patch, which are new bytes and runs of the held ones.
    local patch, old, parts, count, from = ARGV[at], held[key], {}, 0, 1
    while from <= #patch do
      local first, last
      parts[count + 1], first, last, from = struct.unpack('<I4c0I4I4', patch, from)
      parts[count + 2], count = sub(old, first, last), count + 2
    end
    call('SET', key, table.concat(parts), 'PX', ARGV[at + 1])
    at = at + 2
  elseif step == 's' then
    call('SET', key, ARGV[at], 'PX', ARGV[at + 1])
    at = at + 2
  elseif step == 'a' then
    call('ZADD', key, '0', ARGV[at])
    at = at + 1
  elseif step == 't' then -- Add with a time as the score.
    call('ZADD', key, ARGV[at], ARGV[at + 1])
    at = at + 2
  elseif step == 'r' then
    call('ZREM', key, ARGV[at])
    at = at + 1
  elseif step == 'i' then -- Index a player's new entry of the board before this key, and drop the worse of two.
    local board, new, old = KEYS[place - 1], ARGV[at + 1], call('HGET', key, ARGV[at])
    local old_rank = old and old ~= new and call('ZRANK', board, old)
    if old_rank and old_rank < call('ZRANK', board, new) then
      new, old = old, new
    end
    if old_rank then
      call('ZREM', board, old)
    end
    call('HSET', key, ARGV[at], new)
    at = at + 2
  elseif step == 'u' then -- Take a player out of the index, and off the board before this key.
    call('ZREM', KEYS[place - 1], call('HGET', key, ARGV[at]) or '')
    call('HDEL', key, ARGV[at])
    at = at + 1
  elseif step == 'e' then
    call('PEXPIRE', key, ARGV[at])
    at = at + 1
  elseif step == 'd' then
    call('DEL', key)
  elseif step == 'p' then -- A user who may not publish must still be able to commit.
    redis.pcall('PUBLISH', ARGV[at], key)
    at = at + 1
  end
end
return 1
