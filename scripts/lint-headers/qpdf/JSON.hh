// For clang-tidy alone. Clang 14 cannot read the real header as C++20, and Punchboard uses nothing from it.
#pragma once

#include <qpdf/PointerHolder.hh>

#include <functional>
#include <list>

class Pipeline;
class InputSource;

class JSON {};
