#pragma once

#include "labs/episodic/pictures/task_picture.h"

namespace lslab {

TaskPicture acrobot_picture();

}  // namespace lslab
