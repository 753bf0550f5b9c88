// A component's rows as they are written, in a file of their own or in the game file.
#pragma once

#include "app/studio/written.h"
#include "edit/edit.h"

namespace pb {

/// `change` names the component as its `table`. docs/studio-routes.md has the verbs.
void change_table(Edit& edit, const WrittenGame& written, const PageJson& change);

} // namespace pb
