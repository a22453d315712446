-- A pack has its table's name, its checksum and size, its sets by number, and its indexes. It is read where it lies.
local checksum = require("checksum")
local columns = require("columns")
local Cursor = require("cursor")
local faults = require("faults")
local Index = require("index")
local integers = require("integers")
local words = require("words")

local packs = {}

local VERSION = 1
local HEADER_SIZE, PADDING_SIZE = 16, 8

--- The size of the pack that starts at a position, or nothing and what is wrong with its header.
local function measure(data, start)
  local available = #data - start + 1
  if data:sub(1, 4) == "SPKE" or data:sub(1, 2) == "\31\139" then
    return nil, "damaged", "it is encrypted or compressed, which the loader must undo"
  elseif available < HEADER_SIZE or data:sub(start, start + 3) ~= "SPAK" then
    return nil, "damaged", "it does not begin with a pack's header"
  end
  local version, size = words.word(data, start + 4), words.word(data, start + 8)
  if version ~= VERSION then
    return nil, "incompatible", string.format("its format version is %.0f, not %d", version, VERSION)
  elseif size <= HEADER_SIZE or size % 16 ~= 0 or size > available then
    return nil, "damaged", string.format("it has %d bytes, but its header says %.0f", available, size)
  end
  return size
end

--- The checksum of the pack that lies from first to last, or nothing and the kind and the words of its fault.
function packs.verify(data, first, last)
  local size, kind, reason = measure(data, first)
  if not size then
    return nil, kind, reason
  elseif size ~= last - first + 1 then
    return nil, "damaged", string.format("it has %d bytes, but its header says %.0f", last - first + 1, size)
  end
  local sum = checksum(data, first + HEADER_SIZE, last)
  if sum ~= words.word(data, first + 12) then
    return nil, "damaged", "its checksum is wrong"
  end
  return sum
end

local function readSet(cursor, earlier)
  local set = { name = cursor:name(), columns = {}, byName = {}, subtypes = {} }
  local parent = cursor:count() - 1
  if parent >= 0 then
    cursor:check(parent > 0 and earlier[parent], "parent type")
    earlier[parent].subtypes[set.name] = set
  end
  set.id = integers.signed(cursor:varint())
  set.count = cursor:count()
  cursor:spend(set.count)
  for i = 1, cursor:count() do
    local name = cursor:name()
    local column = columns.read(cursor, set.count, 0)
    column.label = cursor.table .. "." .. name
    set.columns[i] = column
    set.byName[name] = column
  end
  return set
end

--- Verifies and opens the pack that lies from first to last, which must hold the named table.
function packs.open(name, data, first, last)
  local sum, kind, reason = packs.verify(data, first, last)
  if not sum then
    faults.raise(name, kind, "%s", reason)
  end
  local cursor = Cursor.new(name, data, first + HEADER_SIZE, last - PADDING_SIZE)
  local pack = { name = cursor:name(), checksum = sum, size = last - first + 1, cursor = cursor }
  if pack.name ~= name then
    faults.raise(name, "incompatible", "it holds the table %s", pack.name)
  end
  cursor:byte() -- the shape
  cursor:skip(cursor:varint()) -- the enums, which only tools need
  pack.sets = {}
  for number = 0, cursor:count() - 1 do
    pack.sets[number] = readSet(cursor, pack.sets)
  end
  cursor:check(pack.sets[0], "set count")
  pack.indexes = {}
  for i = 1, cursor:count() do
    pack.indexes[i] = Index.read(cursor, pack.sets[0])
  end
  return pack
end

--- Opens the pack at the start of the data, whatever follows it.
function packs.openFirst(name, data)
  return packs.open(name, data, 1, measure(data, 1) or #data)
end

return packs
