local harness = require("harness")
local code = require("tables")

local same, raises = harness.same, harness.raises
local own, other = harness.loader("data"), harness.loader("other/data")
local bundle = harness.read("bundled/data/tables.bytes")

local function refuses(text, tables, name)
  raises(text, function()
    return tables[name]
  end)
end

local loaded, isOffline = {}, true
local lazy = code.open(function(name)
  loaded[#loaded + 1] = name
  if isOffline then
    return nil, "offline"
  end
  return own(name)
end)
same(lazy.Unknown or lazy.dataVersion or loaded[1], nil)
refuses("table Items: missing data: offline", lazy, "Items")
isOffline = false
same(lazy.Items, lazy.Items)
same(table.concat(loaded, " "), "Items Items")

local waiting = coroutine.wrap(function()
  return code.openWithManifest(coroutine.yield):openAll()
end)
local asked = waiting()
while type(asked) == "string" do
  asked = waiting(own(asked))
end
same(asked.One.count, 1)
same(#asked.dataVersion, 16)
same(code.openBundle(bundle).dataVersion, asked.dataVersion)

local function mixed(manifestFrom, restFrom)
  return code.openWithManifest(function(name)
    return (name == code.manifestName and manifestFrom or restFrom)(name)
  end)
end
refuses("table One: mismatched data", mixed(own, other), "One")
refuses("table Log: missing data: the manifest does not list it", mixed(other, own), "Log")
same(mixed(own, other).Items.count, lazy.Items.count)
refuses("table Items: damaged data: it is encrypted or compressed", code.open(harness.loader("zipped/data")), "Items")
refuses("table Items: incompatible data: it holds the table One", code.open(function()
  return own("One")
end), "Items")

for _, broken in ipairs({ "", bundle:sub(1, 40), bundle:sub(1, -17), bundle .. "\0" }) do
  raises("table sheetpack-manifest: damaged data", function()
    return code.openBundle(broken)
  end)
end

local older, newer = code.readPackManifest(bundle), code.readPackManifest(other(code.manifestName))
same(older.dataVersion, asked.dataVersion)
same(harness.names(newer:changedSince(older)), "One")
same(harness.names(newer:removedSince(older)), "Log")
same(harness.names(older:changedSince(newer)), "Log One")
local listing = newer:changedSince(older)[1]
same(listing:matches(other("One")), true)
same(listing:matches(own("One")) or listing:matches(other("One"):sub(1, -2) .. "x") or listing:matches(""), false)
print("passed")
