#pragma once

// `[document.NAME]`, and the layouts that give it what it leaves out.
#include "load/components/component.h"

namespace pb {

const Schema& document_schema();
Component read_document(const Node& written, Loading& loading);

} // namespace pb
