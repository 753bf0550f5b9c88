// The computer's choices for one side.
#pragma once

#include "base/random.h"
#include "play/judge.h"
#include "play/moves.h"

namespace pb::play {

enum class Skill { random, usual, strong };
inline constexpr std::array<Keyword<Skill>, 3> skill_words{
    {{"usual", Skill::usual}, {"strong", Skill::strong}, {"random", Skill::random}}};

struct SkillChoice {
    std::string side; ///< blank for both
    Skill skill = Skill::usual;
};
/// From LEVEL or SIDE=LEVEL.
std::optional<SkillChoice> read_skill(const std::string& text);

struct Order {
    std::size_t unit = 0;
    std::size_t to = 0;        ///< its own cell, if it does not move
    std::size_t target = none; ///< the unit that it then attacks
};

/// How far a unit will have charged, on getting to that cell.
int run_up_to(std::size_t cell, std::size_t unit, const Position& position);

class Player {
public:
    /// The battle and the stakes must outlive it.
    Player(const Battle& battle, const Stakes& stakes, std::size_t side, Skill skill, const Random& whims);

    /// Nothing is a pass.
    std::optional<Order> choose_order(const Position& position);
    /// For a retreat or an advance.
    std::size_t choose_cell(const Position& position, std::size_t unit, const CellIndices& cells);

private:
    std::optional<Order> any_order(const Position& position);
    std::optional<Order> best_order(const Position& position);

    std::size_t side_;
    Skill skill_;
    Random whims_;
    Judge judge_;
    Pathfinder paths_;
};

} // namespace pb::play
