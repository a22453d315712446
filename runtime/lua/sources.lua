-- A source has fetch(table, file), which gives a verified pack, and a dataVersion if it has a manifest.
local faults = require("faults")
local manifests = require("manifests")
local packs = require("packs")

local sources = {}

function sources.ofLoader(loader)
  assert(type(loader) == "function", "a loader must be a function from a file's name to its bytes")
  local function fetch(name, file)
    local data, reason = loader(file)
    if type(data) ~= "string" then
      faults.raise(name, "missing", "%s", tostring(reason or "the loader gave " .. type(data) .. ", not a string"))
    end
    return packs.open(name, data, 1, #data)
  end
  return { fetch = fetch }
end

local function listedIn(manifest, fetchAny)
  local listings = {}
  for _, file in ipairs(manifest.files) do
    listings[file.table] = file
  end
  local function fetch(name, file)
    local listing = listings[name] or faults.raise(name, "missing", "the manifest does not list it")
    local pack = fetchAny(name, file)
    if pack.checksum ~= listing.checksum or pack.size ~= listing.size then
      faults.raise(name, "mismatched", "the pack and the manifest come from different builds")
    end
    return pack
  end
  return { fetch = fetch, dataVersion = manifest.dataVersion }
end

function sources.ofManifest(loader)
  local fetch = sources.ofLoader(loader).fetch
  return listedIn(manifests.of(fetch(manifests.name, manifests.name)), fetch)
end

function sources.ofBundle(bundle)
  assert(type(bundle) == "string", "a bundle must be a string of bytes")
  local head = packs.openFirst(manifests.name, bundle)
  local manifest, extents, size = manifests.of(head), {}, head.size
  for _, file in ipairs(manifest.files) do
    extents[file.table] = { first = size + 1, last = size + file.size }
    size = size + file.size
  end
  if size ~= #bundle then
    faults.raise(manifests.name, "damaged", "the bundle has %d bytes, but its manifest says %.0f", #bundle, size)
  end
  return listedIn(manifest, function(name)
    return packs.open(name, bundle, extents[name].first, extents[name].last)
  end)
end

return sources
