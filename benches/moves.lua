-- For wrk with one thread: each connection keeps to a game of its own, and each answer must raise its version.
-- The arguments are a prefix for idempotency keys, then for each game its id, its token and two moves.
local games, waiting, prefix, sent, is_trial = {}, {}, nil, 0, true
unchanged = 0

function init(arguments)
  prefix = arguments[1]
  for at = 2, #arguments, 4 do
    local id, token = arguments[at], arguments[at + 1]
    local function template(move)
      return wrk.format("POST", "/v1/games/" .. id .. "/moves",
        { ["Host"] = "bench", ["Authorization"] = "Bearer " .. token, ["Idempotency-Key"] = prefix .. "%020d" }, move)
    end
    games[id] = { template(arguments[at + 2]), template(arguments[at + 3]), turn = 0 }
    table.insert(waiting, games[id])
  end
end

function request()
  -- wrk asks for one request that it never sends.
  if is_trial then
    is_trial = false
    return waiting[1][1]:format(0)
  end
  local game = table.remove(waiting)
  sent, game.turn = sent + 1, 1 - game.turn
  return game[game.turn + 1]:format(sent)
end

function response(_, _, body)
  local id, version = body:match('"id":"(%x+)","version":(%d+)')
  local game = games[id]
  if game.version and tonumber(version) ~= game.version + 1 then unchanged = unchanged + 1 end
  game.version = tonumber(version)
  table.insert(waiting, game)
end

local only_thread
function setup(thread) only_thread = thread end
function done() print("unchanged: " .. only_thread:get("unchanged")) end
