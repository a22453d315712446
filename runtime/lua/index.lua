local arrays = require("arrays")
local finders = require("finders")
local keys = require("keys")

--- Finds the numbers of rows by the values of some columns. Rows with equal values form a group.
local Index = {}
Index.__index = Index

function Index.read(cursor, rows)
  local index = setmetatable({ columns = {}, order = arrays.identity, starts = arrays.identity }, Index)
  for i = 1, cursor:count() do
    local column = rows.columns[cursor:count() + 1]
    cursor:check(column and column.value, "index column")
    index.columns[i] = column
  end
  local flags = cursor:byte()
  index.isUnique = flags % 2 == 1
  index.groups = cursor:count()
  cursor:check(index.columns[1] and flags <= 3 and (index.groups == rows.count or not index.isUnique), "index")
  if flags >= 2 then
    index.order = arrays.read(cursor, rows.count)
  end
  index.order = arrays.below(cursor, index.order, rows.count, "index order")
  if not index.isUnique then
    index.starts = arrays.below(cursor, arrays.read(cursor, index.groups + 1), rows.count + 1, "group start")
  end
  index.finder = finders.read(cursor, index)
  return index
end

--- Makes a caller's values, one for each column, into the list that the other methods take.
function Index:sought(...)
  local sought = {}
  for i, column in ipairs(self.columns) do
    sought[2 * i - 1], sought[2 * i] = keys.of(column, (select(i, ...)))
  end
  return sought
end

--- Orders a row against what is sought, in the first count columns.
function Index:compare(row, sought, count)
  for i = 1, count do
    local major, minor = keys.at(self.columns[i], row)
    if major ~= sought[2 * i - 1] then
      return major < sought[2 * i - 1] and -1 or 1
    elseif minor ~= sought[2 * i] then
      return minor < sought[2 * i] and -1 or 1
    end
  end
  return 0
end

function Index:firstOfGroup(group)
  return self.order(self.starts(group))
end

function Index:firstRow(entry)
  return self.isUnique and entry or self:firstOfGroup(entry)
end

function Index:entry(sought)
  for i, column in ipairs(self.columns) do
    if not keys.isPossible(column, sought[2 * i - 1], sought[2 * i]) then
      return nil
    end
  end
  return self.finder(sought)
end

function Index:first(sought)
  local entry = self:entry(sought)
  return entry and self:firstRow(entry)
end

--- Returns an array of rows, the position of the first match in it, and that after the last.
function Index:all(sought)
  local entry = self:entry(sought)
  if not entry then
    return self.order, 0, 0
  elseif self.isUnique then
    return arrays.identity, entry, entry + 1
  end
  return self.order, self.starts(entry), self.starts(entry + 1)
end

local function hasNaN(sought)
  for _, part in ipairs(sought) do
    if part ~= part then
      return true
    end
  end
  return false
end

--- Counts the groups that come before what is sought, and with orEqual also the one that has it.
function Index:groupsBelow(sought, orEqual)
  local low, high = 0, self.groups
  while low < high do
    local middle = math.floor((low + high) / 2)
    local order = self:compare(self:firstOfGroup(middle), sought, #self.columns)
    if order < 0 or order == 0 and orEqual then
      low = middle + 1
    else
      high = middle
    end
  end
  return low
end

--- Returns what all does, for the rows from what is sought up to the same with most as its last value.
function Index:range(sought, most)
  local from = not hasNaN(sought) and self:groupsBelow(sought, false)
  local last = #self.columns
  sought[2 * last - 1], sought[2 * last] = keys.of(self.columns[last], most)
  if not from or hasNaN(sought) then
    return self.order, 0, 0
  end
  return self.order, self.starts(from), self.starts(self:groupsBelow(sought, true))
end

--- A group's first row, if there is such a group and it has all the values but the last.
function Index:neighbour(group, sought)
  if group < 0 or group >= self.groups or hasNaN(sought) then
    return nil
  end
  local row = self:firstOfGroup(group)
  return self:compare(row, sought, #self.columns - 1) == 0 and row or nil
end

function Index:floor(sought)
  return self:neighbour(self:groupsBelow(sought, true) - 1, sought)
end

function Index:ceiling(sought)
  return self:neighbour(self:groupsBelow(sought, false), sought)
end

function Index:nearest(sought)
  local group = self:groupsBelow(sought, true)
  local lower, upper = self:neighbour(group - 1, sought), self:neighbour(group, sought)
  if not lower or not upper then
    return lower or upper
  end
  local column, major, minor = self.columns[#self.columns], sought[#sought - 1], sought[#sought]
  local lowerMajor, lowerMinor = keys.at(column, lower)
  local upperMajor, upperMinor = keys.at(column, upper)
  local surplus = ((upperMajor - major) - (major - lowerMajor)) * 2 ^ 32 + (upperMinor + lowerMinor - 2 * minor)
  return surplus < 0 and upper or lower
end

return Index
