-- Runs the generated reader of Items and the lua format in turn, and prints their medians in processor time.
package.path = "pack/code/?.lua"

local ROUNDS = 7
local READS = 2000000

-- Each side starts from its files, its code included, as a game does.
local function openPack()
  package.loaded.tables = nil
  package.loaded.tables_runtime = nil
  return require("tables").open(function(name)
    local file = assert(io.open("pack/data/" .. name .. ".bytes", "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
  end).Items
end

local function openPlain()
  return dofile("lua/data/Items.lua")
end

local function readRow(row)
  local sum = row.ID + row.Kind + row.Level + row.Price + row.Stack + #row.Name + #row.Desc + #row.Icon + row.Exp
  for _, drop in ipairs(row.Drops) do
    sum = sum + drop
  end
  return sum + math.floor(row.Weight) + (row.Tradable and 1 or 0)
end

local function readPack(items, ids)
  local sum = 0
  for i = 1, #ids do
    sum = sum + readRow(items:get(ids[i]))
  end
  return sum, items
end

local function readPlain(items, ids)
  local sum = 0
  for i = 1, #ids do
    sum = sum + readRow(items[ids[i]])
  end
  return sum, items
end

local function show(what, target, unit, pack, plain)
  print(("%-40s%9.2f %s%9.2f %s%7.2fx  %s"):format(what, pack, unit, plain, unit, plain / pack, target))
end

-- Each side gives a sum of what it read. They must agree, and it keeps the reads from being optimised away.
local function contest(what, target, unit, perSecond, pack, plain)
  assert(pack() == plain(), what .. ": the two sides read different values")
  local times = { {}, {} }
  for round = 1, ROUNDS do
    for side, work in ipairs({ pack, plain }) do
      collectgarbage()
      local start = os.clock()
      work()
      times[side][round] = (os.clock() - start) * perSecond
    end
  end
  table.sort(times[1])
  table.sort(times[2])
  show(what, target, unit, times[1][(ROUNDS + 1) / 2], times[2][(ROUNDS + 1) / 2])
end

local function usedMegabytes()
  for _ = 1, 12 do -- Lua halves its buffers and its table of strings at each collection
    collectgarbage()
  end
  return collectgarbage("count") * 1024 / 1e6
end

local function memoryOf(work)
  if jit then
    jit.flush() -- compiled traces would keep the bytes of an earlier pack alive
  end
  local before = usedMegabytes()
  local _, kept = work()
  return usedMegabytes() - before, kept
end

local allIds, sample = {}, {}
for position, row in openPack():rows() do
  allIds[position] = row.ID
end
local seed = 1
for i = 1, math.floor(#allIds / 100) do
  seed = seed * 48271 % 2147483647
  sample[i] = allIds[seed % #allIds + 1]
end

local function openAndRead(ids)
  return function()
    return readPack(openPack(), ids)
  end, function()
    return readPlain(openPlain(), ids)
  end
end

print(("%-40s%12s%12s   ratio  target"):format("", "pack", "lua format"))
local samplePack, samplePlain = openAndRead(sample)
show("memory after reading 1% of the rows", "8x", "MB", memoryOf(samplePack), (memoryOf(samplePlain)))
contest("open and read the first row", "5x", "ms", 1e3, openAndRead({ allIds[1] }))
contest("open and read every row", "", "ms", 1e3, openAndRead(allIds))

local packed, plain = openPack(), openPlain()
local passes = math.floor(READS / #sample)
local packedRows, plainRows = {}, {}
for i, id in ipairs(sample) do
  packedRows[i] = packed:get(id)
  plainRows[i] = plain[id]
end

-- Each side has a loop of its own, as a game has only one kind of table.
local function loop(expression, items, rows)
  local source = [[
    local items, rows, ids, passes = ...
    local sum = 0
    for _ = 1, passes do
      for i = 1, #ids do sum = sum + %s end
    end
    return sum]]
  local run = assert((loadstring or load)(source:format(expression)))
  return function()
    return run(items, rows, sample, passes)
  end
end

local perRead = 1e9 / (passes * #sample)
local fieldInPack, fieldInPlain = loop("rows[i].Price", packed, packedRows), loop("rows[i].Price", plain, plainRows)
contest("a field read again", "0.67x", "ns", perRead, fieldInPack, fieldInPlain)
local getInPack, getInPlain = loop("items:get(ids[i]).Price", packed), loop("items[ids[i]].Price", plain)
contest("a lookup and a field, again", "", "ns", perRead, getInPack, getInPlain)
