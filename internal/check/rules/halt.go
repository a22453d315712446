package rules

import "sheetpack/internal/diag"

// halt ends the compiling of a rule, or its work on a row. It travels as a panic, and never leaves the package.
type halt struct {
	// fault has no place yet. It is nil if there is nothing to report: the rule looked before the first row, or met
	// a value that has been reported as faulty.
	fault *diag.Diagnostic
}

func stop(code diag.Code, args ...string) { panic(&halt{diag.New(code, diag.Place{}, args...)}) }

func passOver() { panic(&halt{}) }

// attempt gives the result of some work, or what halted it.
func attempt[Result any](work func() Result) (result Result, halted *halt) {
	defer func() {
		if cause := recover(); cause != nil {
			var isHalt bool
			if halted, isHalt = cause.(*halt); !isHalt {
				panic(cause)
			}
		}
	}()
	return work(), nil
}

// seek reports whether any of some tests gives the wanted answer. One that halts counts only if none does, so a
// guard works on either side of what it guards.
func seek(count int, wanted bool, test func(i int) bool) bool {
	var undecided *halt
	for i := range count {
		answer, halted := attempt(func() bool { return test(i) })
		if halted == nil && answer == wanted {
			return true
		}
		if halted != nil && (undecided == nil || halted.fault == nil) {
			undecided = halted
		}
	}
	if undecided != nil {
		panic(undecided)
	}
	return false
}
