#pragma once

// (pieces, row, face) gives a picture. Nothing is drawn until it is asked for.
#include "layout/workshop.h"

namespace pb {

class PieceFaces {
public:
    /// `nesting` counts the pieces or boards that these are shown in.
    PieceFaces(const Pieces& pieces, const Workshop& workshop, int nesting = 0);

    /// From the top left corner of the cut, with its bleed.
    [[nodiscard]] Group front(std::size_t row) const;
    [[nodiscard]] Group back(std::size_t row) const;

    /// One side as it is once cut out, to show elsewhere.
    [[nodiscard]] Picture cut_out(std::size_t row, bool reverse = false) const;

    [[nodiscard]] bool has_back(std::size_t row) const { return !back_keys_[row].empty(); }
    [[nodiscard]] bool same_back(std::size_t a, std::size_t b) const { return back_keys_[a] == back_keys_[b]; }

private:
    /// One that is only shown elsewhere is not proofed.
    [[nodiscard]] SharedPicture draw(const Phrase& layout, std::size_t row, bool proofed) const;

    /// If it is `repeated`, it is kept under its key.
    [[nodiscard]] Group printed(const Phrase& layout, std::size_t row, const std::string& key, bool repeated) const;

    const Pieces* pieces_;
    Workshop workshop_;
    int nesting_;
    Strings back_keys_; ///< rows whose backs look alike have one key
    std::map<std::string, long> back_uses_;
    std::map<std::string, std::size_t> first_rows_;
    Memo<std::string, SharedPicture> repeated_;
};

/// A template filling a box of `size`, for the fields in `scope`.
Picture draw_face(const Template& layout, Size size, double bleed, const Scope& scope, const Message& whose,
                  const Workshop& workshop, int nesting = 0);

} // namespace pb
