// Reading and writing a game's files whole.
#pragma once

#include "edit/edit.h"
#include "studio/written.h"

namespace pb {

/// `change` has the `file`, its new `text`, and the `stamp` that it had. A new file has no stamp, and in place of a
/// text may have `from_word`, the setting that names a Word file.
void change_text(Edit& edit, Reading& reading, const PageJson& change);

} // namespace pb
