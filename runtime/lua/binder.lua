local arrays = require("arrays")
local collections = require("collections")
local faults = require("faults")
local references = require("references")

--- Checks that a pack has all that the generated code knows, and makes the functions that read its records.
local Binder = {}
Binder.__index = Binder

--- The context has the families of the signature, and the functions rowOf(table, key) and textOf(stamp).
function Binder.new(pack, context)
  return setmetatable({ pack = pack, context = context, readers = {}, isSelfContained = true }, Binder)
end

function Binder:refuse(format, ...)
  faults.raise(self.pack.name, "incompatible", format, ...)
end

-- Takes a column, or a type of the signature.
local function spell(of)
  if of.kind == "list" then
    return spell(of.items) .. "[]"
  elseif of.kind == "optional" then
    return spell(of.items) .. "?"
  elseif of.kind == "map" then
    return "map<" .. spell(of.keys) .. "," .. spell(of.items) .. ">"
  end
  return of.name and of.kind .. " " .. of.name or of.kind
end

function Binder:translations(column)
  self.isSelfContained = false
  local text, count = self.context.textOf(column.stamp)
  local position = arrays.below(self.pack.cursor, column.value, count, "text position")
  return function(i)
    return text(position(i))
  end
end

function Binder:column(column, described, label)
  if described.ref and described.ref ~= column.ref then
    self:refuse("the column %s is not a reference to %s", label, described.ref)
  elseif column.items then
    local readKey = column.keys and self:column(column.keys, described.keys, label)
    return collections[column.kind](column, self:column(column.items, described.items, label), readKey)
  elseif column.kind == "text" then
    return self:translations(column)
  elseif column.kind ~= "struct" then
    return column.value
  end
  local root = self.pack.sets[column.setNumber]
  self.pack.cursor:check(root, "set number")
  if root.name ~= described.root then
    self:refuse("the column %s is of the root type %s, not %s", label, root.name, described.root)
  end
  local read, row = self:family(root), arrays.below(self.pack.cursor, column.row, root.count, "struct row")
  return function(i)
    self.structsLeft = self.structsLeft - 1
    self.pack.cursor:check(self.structsLeft >= 0, "struct row")
    return read(row(i))
  end
end

function Binder:follower(field)
  self.isSelfContained = false
  local follow = references.follower(field.type, self.context.rowOf)
  return function(record)
    return follow(record[field.name])
  end
end

--- Makes the function that puts a row of a set in a record, and adds the methods of those fields.
function Binder:fields(set, fields, methods)
  local names, readers = {}, {}
  for i, field in ipairs(fields) do
    local stored = field.stored or field.name
    local column, label = set.byName[stored], set.name == "" and stored or set.name .. "." .. stored
    if not column then
      self:refuse("the column %s is missing", label)
    elseif spell(column) ~= spell(field.type) then
      self:refuse("the column %s is %s, not %s", label, spell(column), spell(field.type))
    end
    names[i] = field.name
    readers[i] = self:column(column, field.type, label)
    if field.follow then
      methods[field.follow] = self:follower(field)
    end
  end
  return function(record, row)
    for i = 1, #names do
      record[names[i]] = readers[i](row)
    end
  end
end

-- A record without methods needs no metatable.
local function recordReader(fill, methods)
  local class = next(methods) and { __index = methods }
  return function(row)
    local record = {}
    fill(record, row)
    return setmetatable(record, class)
  end
end

--- Makes the function from the number of a table's row to a new record.
function Binder:rows(fields)
  local methods, structs = {}, 0
  local read = recordReader(self:fields(self.pack.sets[0], fields, methods), methods)
  for _, set in ipairs(self.pack.sets) do
    structs = structs + set.count
  end
  return function(row)
    self.structsLeft = structs -- each belongs to one value, so only a cycle or sharing can need more
    return read(row)
  end
end

function Binder:inheritance(set, name)
  local column = set.byName[name]
  self.pack.cursor:check(column and column.kind == "int32", "inheritance")
  return column.value
end

-- A bound type has its set, its methods and the names of its lineage. Its fill takes a row of the root's set, and
-- returns that of its own.
function Binder:subtype(described, parent)
  local set = parent.set.subtypes[described.name]
  if not set then
    self:refuse("the subtype %s of %s is missing", described.name, parent.set.name)
  end
  local bound = { set = set, methods = {}, lineage = setmetatable({ [set.name] = true }, { __index = parent.lineage }) }
  for name, method in pairs(parent.methods) do
    bound.methods[name] = method
  end
  local fillOwn, subRow = self:fields(set, described.fields, bound.methods), self:inheritance(parent.set, "$row")
  function bound.fill(record, rootRow)
    local row = subRow(parent.fill(record, rootRow))
    self.pack.cursor:check(row >= 0 and row < set.count, "struct row")
    fillOwn(record, row)
    return row
  end
  return bound
end

function Binder:rootType(described, set)
  local bound = { set = set, methods = {}, lineage = { [set.name] = true } }
  local fillOwn = self:fields(set, described.fields, bound.methods)
  function bound.fill(record, row)
    fillOwn(record, row)
    return row
  end
  return bound
end

local function polymorphicReader(family, bound)
  bound.methods[family.is] = function(_, name)
    return bound.lineage[name] == true
  end
  return recordReader(function(record, row)
    record[family.type] = bound.set.name
    bound.fill(record, row)
  end, bound.methods)
end

-- A subtype that is newer than the code reads as its closest known ancestor.
local function listReaders(set, known, inherited, byId)
  byId[set.id] = known[set] or inherited
  for _, subtype in pairs(set.subtypes) do
    listReaders(subtype, known, known[set] or inherited, byId)
  end
  return byId
end

function Binder:polymorphic(family, root)
  local types, known = {}, {}
  for _, described in ipairs(family) do
    local parent = types[described.parent]
    local bound = parent and self:subtype(described, parent) or self:rootType(described, root)
    types[described.name] = bound
    known[bound.set] = polymorphicReader(family, bound)
  end
  local byId, idOf = listReaders(root, known, nil, {}), self:inheritance(root, "$type")
  return function(row)
    local read = byId[idOf(row)]
    self.pack.cursor:check(read, "type id")
    return read(row)
  end
end

--- Makes the function from a row of a root type's set to a new record.
function Binder:family(root)
  local readers = self.readers
  if not readers[root] then
    readers[root] = function(row) -- for the fields that lead back here
      return readers[root](row)
    end
    local family = self.context.families[root.name]()
    if family.type then
      readers[root] = self:polymorphic(family, root)
    else
      local methods = {}
      readers[root] = recordReader(self:fields(root, family[1].fields, methods), methods)
    end
  end
  return readers[root]
end

local function hasColumns(index, names, rows)
  for i, name in ipairs(names) do
    if index.columns[i] ~= rows.byName[name] then
      return false
    end
  end
  return #index.columns == #names
end

--- Finds the index of a lookup.
function Binder:index(lookup)
  for _, index in ipairs(self.pack.indexes) do
    if hasColumns(index, lookup.columns, self.pack.sets[0]) then
      if lookup.unique and not index.isUnique then
        self:refuse("the lookup by %s is not unique", table.concat(lookup.columns, ", "))
      end
      return index
    end
  end
  self:refuse("the lookup by %s is missing", table.concat(lookup.columns, ", "))
end

return Binder
