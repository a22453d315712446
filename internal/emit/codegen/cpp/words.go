package cpp

import (
	"strings"

	"sheetpack/internal/emit/naming"
)

// keywords are those of C++ up to 26, and the words that the preprocessor or a compiler keeps.
const keywords = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
	char32_t class compl concept const consteval constexpr constinit const_cast continue contract_assert co_await
	co_return co_yield decltype default defined delete do double dynamic_cast else enum explicit export extern false
	final float for friend goto if import inline int long module mutable namespace new noexcept not not_eq nullptr
	operator or or_eq override private protected public register reinterpret_cast requires restrict return short
	signed sizeof static static_assert static_cast struct switch template this thread_local throw true try typedef
	typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq`

// commonMacros are those that a designer might well choose as a name. They are escaped so that a game can write
// the name. The header compiles beside any other macro too, since it hides each one that it would trip over.
const commonMacros = standardMacros + " " + windowsMacros + " " + engineMacros

const standardMacros = `assert errno linux major minor offsetof stderr stdin stdout unix BUFSIZ DEBUG DOMAIN EOF HUGE
	INFINITY INT_MAX INT_MIN NAN NDEBUG NULL OVERFLOW RAND_MAX SIZE_MAX UNDERFLOW`

const windowsMacros = `cdecl environ far hyper interface max min near pascal small
	ABSOLUTE ALTERNATE CALLBACK CONST DELETE DIFFERENCE DUPLICATE ERROR FAILED FALSE FAR HALFTONE IGNORE IN INFINITE
	INTERFACE MAX_PATH NEAR NOERROR NO_ERROR OPAQUE OPTIONAL OUT PASCAL PASSTHROUGH PLANES PURE REGISTERED REGISTERING
	RELATIVE RGB STRICT SUCCEEDED SYNCHRONIZE TECHNOLOGY TEXT THIS TRANSPARENT TRUE UNICODE VOID WAIT_FAILED
	WAIT_TIMEOUT WIN32 WINDING
	AddJob ChangeMenu ChooseColor CopyFile CreateDialog CreateDirectory CreateEvent CreateFile CreateFont
	CreateProcess CreateService CreateWindow DeleteFile DialogBox DrawState DrawText FindResource FindText FindWindow
	FormatMessage GetClassName GetCurrentTime GetJob GetMessage GetObject GetProp GetUserName LoadIcon LoadImage
	LoadMenu LoadString MessageBox MoveFile OpenEvent OpenService PlaySound PostMessage RemoveProp ReplaceText
	ReportEvent SearchPath SendMessage SetJob SetProp StartService TextOut UpdateResource Yield`

// Of Unreal, Qt and Apple's headers.
const engineMacros = `check emit ensure foreach forever nil signals slots verify INDEX_NONE NO Nil PI YES`

// newNamer raises first letters, which keeps designers' names apart from the generated code's private ones.
func newNamer() naming.Namer {
	listed := naming.Among(keywords + " " + commonMacros)
	isTaken := func(word string) bool { return listed(word) || isCompilersOwn(word) }
	return naming.Namer{RaiseFirst: true, IsKeyword: isTaken, Escape: "%s_"}
}

// isCompilersOwn is true of names such as __LINE__ and _Bool.
func isCompilersOwn(word string) bool {
	rest, underscored := strings.CutPrefix(word, "_")
	return underscored && rest != "" && (rest[0] == '_' || 'A' <= rest[0] && rest[0] <= 'Z')
}
