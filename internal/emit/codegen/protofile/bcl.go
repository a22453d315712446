package protofile

import (
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/model/schema"
)

// bclMessage names the message of a datetime, a duration or a decimal, and declares it on first use.
func (b *modelBuilder) bclMessage(kind schema.Kind) string {
	if name := b.bclNames[kind]; name != "" {
		return name
	}
	message := BCLMessage{
		Name:    b.types.Derive("Bcl" + dotnet.ScalarOf(kind).System),
		Comment: "Value counts days, hours, minutes, seconds or milliseconds, for a Scale of 0 to 4.",
		Fields:  []string{"sint64 Value = 1", "int32 Scale = 2"},
	}
	if kind == schema.DateTime {
		message.Comment += " They are since 1970."
	}
	if kind == schema.Decimal {
		message.Comment = "(Hi * 2^64 + Lo) / 10^(SignScale >> 1), and negative if SignScale is odd."
		message.Fields = []string{"uint64 Lo = 1", "uint32 Hi = 2", "uint32 SignScale = 3"}
	}
	b.BCL = append(b.BCL, message)
	b.bclNames[kind] = message.Name
	return message.Name
}
