// The lab's charts as sentences and tables.
#pragma once

#include "labs/episodic/pictures/reference_chart.h"
#include "labs/episodic/pictures/state_pictures.h"
#include "report/descriptions.h"

namespace lslab {

Description describe_reasons(const Frame& frame, const Task& task);
Description describe_aspiration(const ReferenceChart& chart);
Description describe_state_maps(const StatePicture& picture);

}  // namespace lslab
