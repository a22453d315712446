local Binder = require("binder")
local faults = require("faults")
local lookups = require("lookups")

--- One version of a game's data, in all its locales. What fails to open is not kept, and so is tried again.
local Database = {}
Database.__index = Database

function Database.new(signature, source)
  return setmetatable({ signature = signature, source = source, packs = {}, shared = {}, locales = {} }, Database)
end

--- The function from a position to its text in a locale's pack, and the number of texts.
function Database:text(described, locale, stamp)
  local name = described.name .. "." .. locale
  local pack = self.packs[name] or self.source.fetch(name, described.file .. "." .. locale)
  local column = pack.sets[0].byName[stamp]
  if not column or column.kind ~= "string" then
    faults.raise(described.name, "mismatched", "its text in %s is from another build", locale)
  end
  self.packs[name] = pack
  return column.value, pack.sets[0].count
end

--- Opens a table for the tables of one locale. All locales share one that has neither text nor references.
function Database:open(member, tables)
  if self.shared[member] then
    return self.shared[member]
  end
  local described = self.signature.tables[member]()
  local pack = self.packs[described.name] or self.source.fetch(described.name, described.file)
  local binder = Binder.new(pack, {
    families = self.signature.families,
    textOf = function(stamp)
      return self:text(described, tables.locale, stamp)
    end,
    rowOf = function(name, key)
      local row = tables[self.signature.members[name] or name]:get(key)
      return row or faults.raise(name, "missing", "no row has the key %s", tostring(key))
    end,
  })
  local opened = lookups.open(binder, described)
  self.packs[described.name] = pack
  self.shared[member] = binder.isSelfContained and opened or nil
  return opened
end

function Database:openAll(tables)
  local members = {}
  for member in pairs(self.signature.tables) do
    members[#members + 1] = member
  end
  table.sort(members)
  for _, member in ipairs(members) do -- with no metamethod between, so that a loader may yield in Lua 5.1
    tables[member] = rawget(tables, member) or self:open(member, tables)
  end
  return tables
end

local function normalised(locale)
  return (locale:lower():gsub("_", "-"))
end

function Database:inLocale(wanted)
  for _, locale in ipairs(self.signature.locales) do
    if normalised(locale) == normalised(tostring(wanted)) then
      return self.locales[locale] or self:tables(locale)
    end
  end
  error("the locale " .. tostring(wanted) .. " is not one of " .. table.concat(self.signature.locales, ", "), 0)
end

--- Makes what a game holds. The locale is nil for data without translated text.
function Database:tables(locale)
  local tables = { dataVersion = self.source.dataVersion, locale = locale }
  function tables.openAll()
    return self:openAll(tables)
  end
  if locale then
    self.locales[locale] = tables
    function tables.withLocale(_, wanted)
      return self:inLocale(wanted)
    end
  end
  local byKey = self.signature.textByKey
  if byKey then
    function tables.getText(_, key)
      local row = tables[byKey.member]:get(key)
      return row and row[byKey.field]
    end
  end
  local function open(_, member)
    if self.signature.tables[member] then
      tables[member] = self:open(member, tables)
    end
    return rawget(tables, member)
  end
  return setmetatable(tables, { __index = open })
end

return Database
