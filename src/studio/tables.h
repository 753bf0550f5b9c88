// A component's rows as they are written, in a file of their own or in the game file.
#pragma once

#include "edit/edit.h"
#include "studio/written.h"

namespace pb {

/// `change` names the component as its `table`. docs/studio-routes.md has the verbs.
void change_table(Edit& edit, const WrittenGame& written, const PageJson& change);

} // namespace pb
