local Binder = require("binder")
local packs = require("packs")

local manifests = { name = "sheetpack-manifest" }

--- One file of a build, as it is out of any envelope.
---@class sheetpack.PackListing
---@field table string
---@field name string without the extension
---@field size integer
---@field checksum integer
local PackListing = {}
local listingClass = { __index = PackListing }

--- Whether the bytes are this file, whole and unaltered.
---@param bytes string
---@return boolean
function PackListing:matches(bytes)
  return #bytes == self.size and packs.verify(bytes, 1, #bytes) == self.checksum
end

--- The files of one build, for a program that downloads new data.
---@class sheetpack.PackManifest
---@field dataVersion string
---@field files sheetpack.PackListing[]
local PackManifest = {}
local manifestClass = { __index = PackManifest }

local function without(files, others, describe)
  local known, left = {}, {}
  for _, file in ipairs(others) do
    known[describe(file)] = true
  end
  for _, file in ipairs(files) do
    if not known[describe(file)] then
      left[#left + 1] = file
    end
  end
  return left
end

--- The files to fetch: those that an older manifest lacks, or lists with other contents.
---@param older sheetpack.PackManifest
---@return sheetpack.PackListing[]
function PackManifest:changedSince(older)
  return without(self.files, older.files, function(file)
    return file.size .. " " .. file.checksum .. " " .. file.name
  end)
end

--- The files of an older manifest that this one does not list.
---@param older sheetpack.PackManifest
---@return sheetpack.PackListing[]
function PackManifest:removedSince(older)
  return without(older.files, self.files, function(file)
    return file.name
  end)
end

local fields = {
  { name = "table", stored = "Table", type = { kind = "string" } },
  { name = "name", stored = "File", type = { kind = "string" } },
  { name = "checksum", stored = "Checksum", type = { kind = "uint32" } },
  { name = "size", stored = "Size", type = { kind = "uint32" } },
  { name = "dataVersion", stored = "Version", type = { kind = "string" } },
}

--- Makes a PackManifest of the manifest's own pack.
function manifests.of(pack)
  local read = Binder.new(pack):rows(fields)
  local manifest = setmetatable({ dataVersion = "", files = {} }, manifestClass)
  for row = 0, pack.sets[0].count - 1 do
    local file = read(row)
    manifest.dataVersion = file.dataVersion
    file.dataVersion = nil
    manifest.files[row + 1] = setmetatable(file, listingClass)
  end
  return manifest
end

return manifests
