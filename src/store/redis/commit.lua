-- Checks first and writes after, because a script that fails halfway is not rolled back.
--
-- ARGV[1] says how many of KEYS to check. The id of the last commit that each must have follows,
-- empty for a record that must be absent. The rest are commands: the number of arguments after the
-- key, the command's name, the key's place in KEYS, and those arguments.
local KEYS, ARGV, call = KEYS, ARGV, redis.call
local checks = tonumber(ARGV[1])
for key = 1, checks do
  if call('GETRANGE', KEYS[key], '1', '8') ~= ARGV[1 + key] then
    return 0
  end
end
local at = 2 + checks
while ARGV[at] do
  local last = at + 2 + ARGV[at]
  call(ARGV[at + 1], KEYS[tonumber(ARGV[at + 2])], unpack(ARGV, at + 3, last))
  at = last + 1
end
return 1
