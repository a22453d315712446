local harness = require("harness")
local code = require("tables")

package.path = package.path .. ";" .. arg[1] .. "/?.lua"
local checksum = require("checksum")

local function altered(bytes, at)
  local change = ({ 1, 128, 255 })[at % 3 + 1]
  return bytes:sub(1, at - 1) .. string.char((bytes:byte(at) + change) % 256) .. bytes:sub(at + 1)
end

local function open(name, bytes)
  return code.open(function()
    return bytes
  end)[name]
end

local function refuses(bytes)
  local succeeded, message = pcall(open, "Levels", bytes)
  assert(not succeeded and (message:find("^table Levels: damaged") or message:find("format version")), message)
end

local levels = harness.read("data/Levels.bytes")
for at = 1, #levels do
  refuses(altered(levels, at))
  refuses(levels:sub(1, at - 1))
end
refuses(levels .. ("\0"):rep(16))

local function withChecksum(bytes)
  local sum, stored = checksum(bytes, 17, #bytes), ""
  for _ = 1, 4 do
    stored = stored .. string.char(sum % 256)
    sum = math.floor(sum / 256)
  end
  return bytes:sub(1, 12) .. stored .. bytes:sub(17)
end

local function readAll(name, bytes, queries)
  local view = open(name, bytes)
  view:all()
  for i = 1, #queries, 11 do
    local keys = {}
    for position, key in ipairs(queries[i][2]) do
      keys[position] = type(key) == "table" and (tonumber(key[1]) or 0) or key
    end
    view[queries[i][1]](view, (table.unpack or unpack)(keys))
  end
end

-- A reader cannot know that the values of a forged pack are wrong, but it must end, and fail only with its own errors.
for _, name in ipairs({ "Items", "Levels", "Nested", "Skills" }) do
  local bytes, queries = harness.read("data/" .. name .. ".bytes"), dofile("cases/" .. name .. ".lua").queries
  local read, refused = 0, 0
  for at = 17, #bytes, 5 do
    local succeeded, message = pcall(readAll, name, withChecksum(altered(bytes, at)), queries)
    if succeeded then
      read = read + 1
    else
      assert(message:find("^table " .. name .. ": %a+ data: "), name .. " at " .. at .. ": " .. message)
      refused = refused + 1
    end
  end
  assert(read > 0 and refused > 0)
end
print("passed")
