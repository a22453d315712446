local harness = {}

function harness.same(got, want, what)
  if got ~= want then
    error(string.format("%s: got %s, want %s", what or "value", tostring(got), tostring(want)), 2)
  end
end

--- Fails unless the function raises an error that has the text in it.
function harness.raises(text, action)
  local succeeded, message = pcall(action)
  if succeeded or not message:find(text, 1, true) then
    error(string.format("got %s, want an error with %q", succeeded and "no error" or message, text), 2)
  end
end

function harness.read(path)
  local file, reason = io.open(path, "rb")
  if not file then
    return nil, reason
  end
  local bytes = file:read("*a")
  file:close()
  return bytes
end

function harness.loader(folder, extension)
  return function(name)
    return harness.read(folder .. "/" .. name .. (extension or ".bytes"))
  end
end

function harness.names(listings)
  local names = {}
  for i, listing in ipairs(listings) do
    names[i] = listing.name
  end
  return table.concat(names, " ")
end

-- Neither the reader nor the data may touch a global that Lua does not define.
setmetatable(_G, {
  __index = function(_, name)
    error("read of the global " .. name, 2)
  end,
  __newindex = function(_, name)
    error("write to the global " .. name, 2)
  end,
})

return harness
