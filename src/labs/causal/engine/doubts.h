// Ways in which a file of sound numbers may still mean two things. Each settles what it can, and
// throws a Question at the rest.
#pragma once

#include "labs/causal/engine/sheet.h"

namespace lslab {

// "#" starts a comment, or a label such as "#1".
void settle_comments(Sheet& sheet, const Answers& answers);
// An empty study may be a merged cell.
void check_blank_studies(const Sheet& sheet, const DataRows& rows);
// Another column may part a study into groups that are not on one scale.
void check_groupings(const Sheet& sheet, const DataRows& rows);
// A rating such as -99 may stand for no answer, and "70%" beside "0.35" is on another scale.
void check_ratings(const Sheet& sheet, const DataRows& rows);

}  // namespace lslab
