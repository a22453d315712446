package conf

import (
	"cmp"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone files
)

// UsualZone is the one in which Luban reads times unless it is given another.
const UsualZone = "Asia/Shanghai"

// Zone finds a time zone by its IANA name. It refuses the machine's own, which would make builds differ.
func Zone(name string) (zone *time.Location, found bool) {
	switch strings.ToLower(name) {
	case "local":
		return nil, false
	case "utc":
		return time.UTC, true
	case "china standard time":
		name = UsualZone
	}
	zone, err := time.LoadLocation(cmp.Or(name, UsualZone))
	return zone, err == nil
}
