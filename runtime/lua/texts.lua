local arrays = require("arrays")

local texts = {}

local char, gsub, sub = string.char, string.gsub, string.sub

local function readBlob(cursor, count)
  local data = cursor.data
  local offsets = arrays.read(cursor, count + 1)
  local size = cursor:varint()
  local start = cursor:skip(size)
  local span = arrays.spans(cursor, offsets, size)
  return function(i)
    local from, to = span(i)
    return sub(data, start + from, start + to - 1)
  end
end

-- Makes the table from a code, or from an escape and its byte, to what that stands for. It fills as it is used.
local function expansions(cursor, symbols, count)
  local function expand(known, code)
    local number = code:byte(-1)
    cursor:check(#code == 2 or number < count, "text symbol")
    known[code] = #code == 2 and char(number) or symbols(number)
    return known[code]
  end
  return setmetatable({}, { __index = expand })
end

local function readTexts(cursor, count)
  local symbolCount = cursor:byte()
  if symbolCount == 0 then
    return readBlob(cursor, count)
  end
  local expanded = expansions(cursor, readBlob(cursor, symbolCount), symbolCount)
  local stored = readBlob(cursor, count)
  return function(i)
    return (gsub(stored(i), "\255?.", expanded))
  end
end

--- Reads a column of strings, and gives the function from a position to its text.
function texts.read(cursor, length)
  local distinct = cursor:count()
  local codes = arrays.below(cursor, arrays.read(cursor, length), distinct, "string code")
  local text = readTexts(cursor, distinct)
  if 2 * distinct > length then
    return function(i)
      return text(codes(i))
    end
  end
  local kept = {} -- since they repeat
  return function(i)
    local code = codes(i)
    local found = kept[code] or text(code)
    kept[code] = found
    return found
  end
end

return texts
