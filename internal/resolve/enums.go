package resolve

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

func (r *resolver) declareEnum(d schema.Declaration) *schema.Enum {
	enum := &schema.Enum{Name: d.Name, Comment: d.Comment, Flags: d.Kind == schema.FlagsDeclaration, Place: d.Place, Tags: r.declarationTags(d)}
	places := map[string]diag.Place{}
	stated := slices.Clone(r.Lock.Taken(lock.EnumValue, d.Name))
	for _, member := range d.Members {
		if number, err := strconv.ParseInt(member.Value, 0, 32); err == nil {
			stated = append(stated, int(number))
		}
	}
	for _, member := range d.Members {
		for _, name := range slices.Compact(append([]string{member.Name}, member.Aliases...)) {
			if first, taken := places[name]; taken {
				r.report(diag.DuplicateName, member.Place, name).WithOther(first)
			}
			places[name] = member.Place
		}
		number := r.memberValue(enum, member, stated)
		stated = append(stated, number)
		enum.Members = append(enum.Members, schema.EnumMember{
			Name: member.Name, Value: int32(number), Aliases: member.Aliases, Comment: member.Comment, Place: member.Place,
		})
	}
	r.checkPins(enum, d.Members)
	return enum
}

// checkPins reports pinned values that do not suit their enum. Two members may share a value only on purpose.
func (r *resolver) checkPins(enum *schema.Enum, declared []schema.Member) {
	first := map[int32]int{}
	for i, member := range enum.Members {
		same, shared := first[member.Value]
		switch stated := declared[i].Value != ""; {
		case shared && member.Name != declared[same].Name && (!stated || declared[same].Value == "" && declared[i].Value != declared[same].Name):
			r.report(diag.LockClash, member.Place, member.Name, declared[same].Name).WithOther(declared[same].Place)
		case enum.Flags && !stated && bits.OnesCount32(uint32(member.Value)) > 1:
			r.report(diag.PinnedNotAFlag, member.Place, member.Name, strconv.Itoa(int(member.Value)))
		case !shared:
			first[member.Value] = i
		}
	}
}

// memberValue takes the stated value, else the pinned one, else the next that has never been used.
func (r *resolver) memberValue(enum *schema.Enum, member schema.Member, taken []int) int {
	if member.Value != "" {
		return r.statedValue(enum, member)
	}
	if pinned, found := r.Lock.Number(lock.EnumValue, enum.Name, member.Name); found {
		return pinned
	}
	next := 0
	if count := len(enum.Members); count > 0 {
		next = int(enum.Members[count-1].Value) + 1
	}
	if enum.Flags && (next > 0 || !strings.EqualFold(member.Name, "None")) {
		next = 1 << bits.Len(uint(max(next-1, 0)))
	}
	for slices.Contains(taken, next) {
		if enum.Flags && next > 0 {
			next *= 2
		} else {
			next++
		}
	}
	if int(int32(next)) != next {
		r.report(diag.BadMemberValue, member.Place, member.Name)
	}
	return next
}

func (r *resolver) statedValue(enum *schema.Enum, member schema.Member) int {
	total := 0
	for term := range strings.SplitSeq(member.Value, "|") {
		term = strings.TrimSpace(term)
		base := 10
		if strings.HasPrefix(strings.ToLower(term), "0x") {
			base = 0
		}
		if number, err := strconv.ParseInt(term, base, 32); err == nil {
			total |= int(number)
		} else if earlier := slices.IndexFunc(enum.Members, func(m schema.EnumMember) bool { return m.Name == term }); earlier >= 0 {
			total |= int(enum.Members[earlier].Value)
		} else {
			r.report(diag.BadMemberValue, member.Place, member.Name).WithText(member.Value)
			break
		}
	}
	return total
}
