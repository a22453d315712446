package resolve

import (
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

func (r *resolver) declareEnum(d schema.Declaration) *schema.Enum {
	enum := &schema.Enum{
		Name:       d.Name,
		Comment:    d.Comment,
		Flags:      d.Kind == schema.FlagsDeclaration,
		Place:      d.Place,
		Tags:       r.declarationTags(d),
		Mappings:   d.Mappings,
		EvenUnused: d.EvenUnused,
	}
	r.checkMemberNames(d.Members)
	enum.Members = numberMembers(d, r.Lock, r.faults)
	if len(r.Lock.Taken(lock.EnumValue, d.Name)) > 0 {
		afresh := numberMembers(d, lock.New(), &diag.List{})
		sameValue := func(a, b schema.EnumMember) bool { return a.Value == b.Value }
		enum.Renumbered = !slices.EqualFunc(enum.Members, afresh, sameValue)
	}
	r.checkPins(enum, d.Members)
	r.checkReuse(enum, d.Members)
	return enum
}

func (r *resolver) checkMemberNames(members []schema.Member) {
	places := map[string]diag.Place{}
	for _, member := range members {
		for _, name := range slices.Compact(append([]string{member.Name}, member.Aliases...)) {
			if first, taken := places[name]; taken {
				r.report(diag.DuplicateName, member.Place, name).WithOther(first)
			}
			places[name] = member.Place
		}
	}
}

// checkPins reports pinned values that do not suit their enum.
func (r *resolver) checkPins(enum *schema.Enum, declared []schema.Member) {
	first := map[int32]int{}
	for i, member := range enum.Members {
		same, shared := first[member.Value]
		isStated := declared[i].Value != ""
		switch {
		case shared && !sharesOnPurpose(declared[i], declared[same]):
			r.report(diag.LockClash, member.Place, member.Name, declared[same].Name).WithOther(declared[same].Place)
		case enum.Flags && !isStated && bits.OnesCount32(uint32(member.Value)) > 1:
			r.report(diag.PinnedNotAFlag, member.Place, member.Name, strconv.Itoa(int(member.Value)))
		case !shared:
			first[member.Value] = i
		}
	}
}

// sharesOnPurpose reports that the declaration, and not the lock, gives a member the value of an earlier one.
func sharesOnPurpose(member, earlier schema.Member) bool {
	switch {
	case member.Name == earlier.Name: // reported as a duplicate name
		return true
	case member.Value == "":
		return false
	case earlier.Value != "": // A = 1, B = 1
		return true
	}
	return member.Value == earlier.Name // A, B = A
}

// checkReuse reports a stated value that shipped code and saved games know as another member.
func (r *resolver) checkReuse(enum *schema.Enum, declared []schema.Member) {
	values := map[string]int{}
	for _, member := range enum.Members {
		values[member.Name] = int(member.Value)
	}
	names := slices.Collect(maps.Keys(values))
	for i, member := range enum.Members {
		isCombination := enum.Flags && bits.OnesCount32(uint32(member.Value)) > 1 // it means what its bits do
		if declared[i].Value == "" || isCombination {
			continue
		}
		number := int(member.Value)
		holders := r.Lock.Holders(lock.EnumValue, enum.Name, number)
		if holders == nil && !r.hasPin(enum, member) {
			holders = r.Lock.ConcealedHolders(lock.EnumValue, enum.Name, number, names)
		}
		keepsIt := func(holder string) bool {
			value, exists := values[holder]
			return exists && value == number
		}
		if len(holders) > 0 && !slices.ContainsFunc(holders, keepsIt) && !r.hasPin(enum, member) {
			r.report(diag.NumberReused, member.Place, member.Name, strconv.Itoa(number), holders[0])
		}
	}
}

func (r *resolver) hasPin(enum *schema.Enum, member schema.EnumMember) bool {
	pinned, found := r.Lock.Number(lock.EnumValue, enum.Name, member.Name)
	return found && pinned == int(member.Value)
}

// memberNumbers gives an enum's members their values, one after another.
type memberNumbers struct {
	flags   bool
	taken   map[int]bool
	members []schema.EnumMember
	faults  *diag.List
}

// numberMembers takes for each member the stated value, else the pinned one, else the next that has never been used.
func numberMembers(d schema.Declaration, pins *lock.Lock, faults *diag.List) []schema.EnumMember {
	n := memberNumbers{flags: d.Kind == schema.FlagsDeclaration, taken: map[int]bool{}, faults: faults}
	for _, number := range pins.Taken(lock.EnumValue, d.Name) {
		n.taken[number] = true
	}
	for _, member := range d.Members {
		if number, err := strconv.ParseInt(member.Value, 0, 32); err == nil {
			n.taken[int(number)] = true
		}
	}
	for _, member := range d.Members {
		number, pinned := pins.Number(lock.EnumValue, d.Name, member.Name)
		if member.Value != "" {
			number = n.stated(member)
		} else if !pinned {
			number = n.next(member)
		}
		n.taken[number] = true
		n.members = append(n.members, schema.EnumMember{
			Name:    member.Name,
			Value:   int32(number),
			Aliases: member.Aliases,
			Comment: member.Comment,
			Place:   member.Place,
		})
	}
	return n.members
}

func (n *memberNumbers) next(member schema.Member) int {
	next := 0
	if count := len(n.members); count > 0 {
		next = int(n.members[count-1].Value) + 1
	}
	isNoFlag := next <= 0 && strings.EqualFold(member.Name, "None")
	if n.flags && !isNoFlag {
		next = 1 << bits.Len(uint(max(next-1, 0)))
	}
	for n.taken[next] {
		if n.flags && next > 0 {
			next *= 2
		} else {
			next++
		}
	}
	if int(int32(next)) != next {
		n.faults.Add(diag.New(diag.BadMemberValue, member.Place, member.Name))
	}
	return next
}

func (n *memberNumbers) stated(member schema.Member) int {
	total := 0
	for term := range strings.SplitSeq(member.Value, "|") {
		number, ok := n.term(strings.TrimSpace(term))
		if !ok {
			n.faults.Add(diag.New(diag.BadMemberValue, member.Place, member.Name).WithText(member.Value))
			break
		}
		total |= number
	}
	return total
}

// term reads a number, or the name of an earlier member.
func (n *memberNumbers) term(text string) (int, bool) {
	base := 10
	if strings.HasPrefix(strings.ToLower(text), "0x") {
		base = 0
	}
	if number, err := strconv.ParseInt(text, base, 32); err == nil {
		return int(number), true
	}
	for _, earlier := range n.members {
		if earlier.Name == text {
			return int(earlier.Value), true
		}
	}
	return 0, false
}
