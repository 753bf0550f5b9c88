// Each parser of our own, fed any bytes. libFuzzer drives them through entry.cpp, and the tests replay its inputs.
#pragma once

#include <string>

namespace pb::fuzz {

/// `target` is table, workbook, word, tiled, template, formula or text. Returns how many things were read or reported.
std::size_t feed(const std::string& target, const std::string& bytes);

} // namespace pb::fuzz
