-- Gives some players' entries from a leaderboard's index. Their ids come end to end, and so do the entries, because a
-- thousand arguments and replies take longer than the look-ups.
local ids, players = ARGV[1], {}
for place = 1, #ids / 12 do
  players[place] = string.sub(ids, 12 * place - 11, 12 * place)
end
local found = redis.call('HMGET', KEYS[1], unpack(players))
for place = 1, #found do
  found[place] = found[place] or ''
end
return table.concat(found)
