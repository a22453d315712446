// Compiles after the headers whose macros trouble generated code, with two targets in one program.
#include <windows.h>

// As Unreal, Qt, X11 and Apple's headers have them.
#define check(condition)
#define verify(condition)
#define ensure(condition)
#define require(condition, label)
#define slots
#define signals public
#define emit
#define None 0L
#define Bool int
#define Status int
#define Success 0
#define nil nullptr

#include "code/tables.hpp"
#include "typed/code/tables.hpp"

static_assert(HTTOP == 12 && None == 0 && ERROR == 0, "the macros are put back");

bool Use(const gamedata::Tables& tables, const game::typed::Tables& typed) {
    const gamedata::OpenRow_ row = *tables.Open_()->FirstByERROR(3);
    const std::string_view money = row.Money();
    return row.Max() + row.GetObject_() + row.ERROR_() + row.Class() > 0 && row.Level() == gamedata::Level::ERROR_ &&
           row.Shape()->As<gamedata::Circle>()->Circle_() > 0 && row.名称() == row.Letter() && money == "1.5" &&
           typed.Open_()->front().max_() == typed.Open_()->front().class_();
}
