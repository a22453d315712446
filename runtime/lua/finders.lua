-- A finder takes the pairs that are sought, one after another in a list, and gives an entry or nothing.
-- An entry is a row if the index is unique, and otherwise a group.
local arrays = require("arrays")
local integers = require("integers")
local keys = require("keys")
local words = require("words")

local finders = {}

local floor, multiply, word, xor = math.floor, words.multiply, words.word, words.xor

local HASH, RUNS = 0, 1

local function readRuns(cursor, index)
  local data, column = cursor.data, index.columns[1]
  local least = integers.signed(cursor:varint())
  local span = cursor:varint()
  local bucketSize = 2 ^ cursor:byte()
  local count = cursor:count()
  local buckets = cursor:words(floor(span / bucketSize) + 1)
  local runs = cursor:words(3 * count)
  cursor:check(#index.columns == 1 and column.kind ~= "string", "runs")
  cursor:check(count > 0 and word(data, runs + 12 * count - 8) == span, "runs") -- so that every search ends
  return function(sought)
    local key = (column.halves and sought[1] * 2 ^ 32 + sought[2] or sought[1]) - least
    if key < 0 or key > span then
      return nil
    end
    local bucket = word(data, buckets + 4 * floor(key / bucketSize))
    cursor:check(bucket < count, "bucket")
    local run = runs + 12 * bucket
    while word(data, run + 4) < key do
      run = run + 12
    end
    local offset = floor(key) - word(data, run)
    if offset < 0 then
      return nil
    end
    local entry = word(data, run + 8) + offset
    cursor:check(entry < index.groups, "run")
    return entry
  end
end

local function readHash(cursor, index)
  local slotBits = cursor:byte()
  local entryBits = cursor:byte()
  cursor:check(slotBits >= 3 and slotBits <= 27 and entryBits <= 26, "hash size")
  local slotCount, entryLimit = floor(2 ^ slotBits), floor(2 ^ entryBits)
  local nudges = cursor:skip(floor(slotCount / 4))
  local slots = arrays.read(cursor, slotCount)
  return function(sought)
    local hash = 0
    for i, column in ipairs(index.columns) do
      hash = keys.mix(hash, column, sought[2 * i - 1], sought[2 * i])
    end
    local nudge = cursor.data:byte(nudges + floor(hash / 2 ^ (34 - slotBits)))
    local first = floor(multiply(xor(hash, multiply(nudge, 2654435761)), 2246822507) / 2 ^ (32 - slotBits))
    for at = first, first + slotCount do
      local slot = slots(at % slotCount)
      if slot == 0 then
        return nil
      elseif floor(slot / entryLimit) == hash % 64 then
        local entry = slot % entryLimit - 1
        cursor:check(entry >= 0 and entry < index.groups, "hash slot")
        if index:compare(index:firstRow(entry), sought, #index.columns) == 0 then
          return entry
        end
      end
    end
    cursor:check(false, "hash slot")
  end
end

function finders.read(cursor, index)
  local kind = cursor:byte()
  cursor:check(kind == HASH or kind == RUNS, "finder")
  return (kind == RUNS and readRuns or readHash)(cursor, index)
end

return finders
