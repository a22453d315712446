package naming

// The values of a target's member_names.
const (
	Raised = "raised" // item_id gives Item_id
	Pascal = "pascal" // ItemId
	Typed  = "typed"  // item_id
)

func Styles() []string { return []string{Raised, Pascal, Typed} }

// InStyle gives a namer that raises first letters the style that a target asks for, if it asks for one.
func (n Namer) InStyle(style string) Namer {
	n.RaiseFirst = style != Typed
	n.JoinsWords = style == Pascal
	return n
}
