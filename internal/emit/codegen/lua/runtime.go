package lua

import (
	"fmt"
	"regexp"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/spec/luaspec"
	reader "sheetpack/runtime/lua"
)

// joinRuntime makes one file of the reader's modules, so that it needs no entry in package.path.
func joinRuntime() []byte {
	required := regexp.MustCompile(`require\("(\w+)"\)`)
	joined := []byte(luaspec.Header + "---@diagnostic disable\nlocal modules = {}\n")
	added := map[string]bool{}
	var add func(name string)
	add = func(name string) {
		if added[name] {
			return
		}
		added[name] = true
		source := codegen.Sources(reader.Sources, name+".lua")[0]
		for _, match := range required.FindAllStringSubmatch(source, -1) {
			add(match[1])
		}
		source = strings.TrimSpace(required.ReplaceAllString(source, "modules.$1"))
		joined = fmt.Appendf(joined, wrapping(name), name, source)
	}
	add("api")
	return append(joined, "\nreturn modules.api\n"...)
}

// wrapping keeps the syntax of Lua 5.3 in a string, which no older version parses, and gives each Lua one arithmetic.
func wrapping(module string) string {
	switch module {
	case "native":
		return "\nmodules.%s = math.type and assert(load([==[\n%s\n]==], \"=sheetpack\"))()\n"
	case "portable":
		return "\nmodules.%s = not math.type and (function()\n%s\nend)()\n"
	}
	return "\nmodules.%s = (function()\n%s\nend)()\n"
}
