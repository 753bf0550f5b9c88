#pragma once

// A document's text, with its live values, answers, breaks and pictures.
#include "load/loading.h"

namespace pb {

/// What stood between braces.
LiveValue read_live_value(const std::string& text, const Place& place);

/// Adds the file of that name: Word, plain text or Markdown, as its name ends.
void read_prose(const Value& name, const Loading& loading, Document& document);
/// Of the formula that `text` starts with, and how many bytes that takes.
std::pair<LiveValue, std::size_t> read_live_formula(const std::string& text, const Place& place,
                                                    const Loading& loading);

} // namespace pb
