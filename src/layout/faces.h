// (pieces, row, face) gives a picture. Nothing is drawn until it is asked for.
#pragma once

#include "layout/card_plan.h"
#include "layout/studio.h"

namespace pb {

class Faces {
public:
    /// `nesting` counts the pieces or boards that these are shown in.
    Faces(const Pieces& pieces, const Studio& studio, int nesting = 0);

    /// From the top left corner of the cut, with its bleed.
    [[nodiscard]] Group front(std::size_t row) const;
    [[nodiscard]] Group back(std::size_t row) const;
    /// One side as it is once cut out, to show elsewhere.
    [[nodiscard]] Picture cut_out(std::size_t row, bool reverse = false) const;
    [[nodiscard]] bool has_back(std::size_t row) const { return !back_keys_[row].empty(); }

    [[nodiscard]] bool same_back(std::size_t a, std::size_t b) const { return back_keys_[a] == back_keys_[b]; }

private:
    [[nodiscard]] Node template_name(const Node& pattern, std::size_t row) const;
    /// With no `key`, it is only shown, so it is neither kept nor proofed.
    [[nodiscard]] Group face(const Node& pattern, std::size_t row, const std::string& key, bool repeated) const;

    const Pieces* pieces_;
    const Studio* studio_;
    int nesting_;
    CardPlan plan_;
    Strings back_keys_; ///< rows whose backs look alike have one key
    std::map<std::string, long> back_uses_;
    std::map<std::string, std::size_t> first_rows_;
    Memo<std::string, SharedPicture> repeated_;
};

/// A template filling a box of `size`, for the fields in `scope`.
Picture draw_face(const Template& layout, Size size, double bleed, const Scope& scope, const std::string& whose,
                  const Studio& studio, int nesting = 0);

} // namespace pb
