-- Prints testdata/locales/expected.txt.
local harness = require("harness")
local code = require("tables")

local own, other = harness.loader(arg[1], ".bin"), harness.loader(arg[3], ".bin")

local function spell(item)
  local said = {}
  for _, step in ipairs(item.Steps) do
    said[#said + 1] = step.Say
    for _, answer in code.inOrder(step:_is("Choice") and step.Answers or {}) do
      said[#said + 1] = answer
    end
  end
  local hints = table.concat(item.Hints, " ")
  return ("%s [%s] %s [%s] %s; "):format(item.Name, hints, item.Motto or "-", table.concat(said, " "), item.Title)
end

local loaded = {}
local first = code.openWithManifest(function(name)
  loaded[#loaded + 1] = name
  return own(name)
end)
for _, locale in ipairs(code.locales) do
  local tables = first:withLocale((locale:upper():gsub("-", "_")))
  harness.same(tables.Levels, first.Levels)
  io.write(tables.locale, ": ")
  for _, item in tables.Items:rows() do
    io.write(spell(item))
  end
  print(tables.Shops:get(1):SellsRow().Name .. "; " .. tables:getText("start"))
end
harness.same(first:getText("unknown"), nil)
table.sort(loaded)
print(table.concat(loaded, " "))

local bundled = code.openBundle(harness.read(arg[2])):withLocale("ja")
local _, unknown = pcall(first.withLocale, first, "fr")
local mixed = code.open(function(name)
  return (name == "Items.en" and other or own)(name)
end)
local _, mismatch = pcall(mixed.openAll, mixed)
print(("bundle %s, unknown locale %s, other build %s"):format(
  tostring(bundled.Items:at(1).Name == "剣"),
  tostring(unknown == "the locale fr is not one of en, ja, zh-Hans, zh-Hant"),
  tostring(mismatch:find("^table Items: mismatched data") ~= nil)
))

local newer = code.readPackManifest(own(code.manifestName))
local changed = newer:changedSince(code.readPackManifest(other(code.manifestName)))
local matchesOwn, matchesOther = changed[1]:matches(own("Items")), changed[1]:matches(other("Items"))
print(harness.names(changed) .. ", " .. tostring(matchesOwn) .. " " .. tostring(matchesOther))
