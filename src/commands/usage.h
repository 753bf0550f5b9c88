// The command line's help and complaints, in the user's language. CLI11's own are English.
#pragma once

#include "base/failure.h"

#include <CLI/CLI.hpp>

namespace pb {

/// Marks the description of a command or a flag, so that xgettext finds it.
consteval const char* helps(const char* description) { return description; }

/// Of the program, or of the command that was given.
std::string help_text(const CLI::App& program, const Catalogue& catalogue);

// A value that one of these refuses throws a Failure.
void accept_if(CLI::Option* flag, bool (*valid)(const std::string&), Sentence<1> otherwise);
void accept_one_of(CLI::Option* flag, const Strings& choices);
void accept_range(CLI::Option* flag, int least, int most);

Problem usage_problem(const CLI::ParseError& fault, const CLI::App& program, const Strings& arguments);

} // namespace pb
