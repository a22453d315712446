-- What the generated code calls.
local collections = require("collections")
local Database = require("database")
local manifests = require("manifests")
local packs = require("packs")
local sources = require("sources")

local api = { sources = sources, inOrder = collections.inOrder, manifestName = manifests.name }

function api.open(signature, source)
  return Database.new(signature, source):tables(signature.locales[1])
end

function api.readPackManifest(bytes)
  return manifests.of(packs.openFirst(manifests.name, bytes))
end

return api
